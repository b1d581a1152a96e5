FROM python:3.11-slim

COPY pyproject.toml constraints.txt README.md LICENSE /src/
COPY bot /src/bot
COPY engine /src/engine
COPY renderers /src/renderers
RUN pip install --no-cache-dir --constraint /src/constraints.txt /src \
    && useradd --uid 10001 --no-create-home gingerbread \
    && install -d -m 700 -o gingerbread /data

USER 10001
WORKDIR /data
VOLUME /data
ENV GINGERBREAD_DB=/data/gingerbread.db GINGERBREAD_HEALTH_PORT=8766

HEALTHCHECK --start-period=60s CMD ["python", "-c", "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open('http://127.0.0.1:%s/health' % os.environ['GINGERBREAD_HEALTH_PORT'], timeout=5)"]
STOPSIGNAL SIGTERM
ENTRYPOINT ["gingerbread"]
# The local chat listens on loopback, which nobody outside the container can reach.
CMD ["run", "--no-local"]
