FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE.md ./
COPY app app
COPY migrations migrations
COPY static static
COPY docs/rules docs/rules
RUN python -m venv /opt/tortuga \
    && /opt/tortuga/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin tortuga \
    && install -d -o tortuga -g tortuga -m 700 /data
COPY --from=build /opt/tortuga /opt/tortuga
ENV PATH="/opt/tortuga/bin:$PATH" TORTUGA_DATA_DIR=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz', timeout=8)"]
CMD ["tortuga", "serve", "--host", "0.0.0.0"]
