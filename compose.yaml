services:
  gingerbread:
    build: .
    env_file: .env
    volumes:
      - games:/data
    restart: unless-stopped
    init: true

volumes:
  games:
