services:
  gingerbread:
    build: .
    env_file: .env
    volumes:
      # The database, and its daily backups in /data/backups.
      - games:/data
    restart: unless-stopped
    init: true

volumes:
  games:
