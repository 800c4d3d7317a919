# The API alone. docker-compose.yml runs it beside Neo4j; see docs/deployment.md.

FROM python:3.12-bookworm AS build
RUN pip install --no-cache-dir uv && uv venv /opt/riddlegraph
# By default hnswlib compiles for the building machine's processor, and torch brings CUDA.
ENV HNSWLIB_NO_NATIVE=1 UV_TORCH_BACKEND=cpu UV_COMPILE_BYTECODE=1 UV_NO_CACHE=1 \
    VIRTUAL_ENV=/opt/riddlegraph
WORKDIR /source
# Dependencies first, so that a change to the code does not install them again.
COPY pyproject.toml .
RUN uv pip install --requirements pyproject.toml
COPY . .
RUN uv pip install --no-deps .

FROM python:3.12-slim-bookworm
RUN useradd --create-home --uid 10001 riddlegraph \
    && install --directory --owner riddlegraph /data /cache
COPY --from=build /opt/riddlegraph /opt/riddlegraph
ENV PATH=/opt/riddlegraph/bin:$PATH PYTHONUNBUFFERED=1 HF_HUB_DISABLE_TELEMETRY=1 \
    RIDDLEGRAPH_HOME=/data RIDDLEGRAPH_CACHE=/cache
USER 10001
WORKDIR /home/riddlegraph
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/health', timeout=8)"]
CMD ["riddlegraph", "serve", "--host", "0.0.0.0", "--port", "8000"]
