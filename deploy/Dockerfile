# From the top of a clone: docker build --file deploy/Dockerfile .

FROM python:3.11-slim-bookworm AS build
ENV UV_PROJECT_ENVIRONMENT=/opt/calcroom UV_COMPILE_BYTECODE=1 UV_PYTHON_DOWNLOADS=never
RUN pip install --no-cache-dir uv==0.13.15
WORKDIR /source
# The dependencies have a layer of their own, which a change to the code leaves alone.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-cache --no-dev --extra postgres --no-install-project
COPY . .
RUN uv sync --frozen --no-cache --no-dev --extra postgres --no-editable

FROM python:3.11-slim-bookworm
# For names in other scripts, on the pages for families.
RUN apt-get update \
    && apt-get install -y --no-install-recommends fonts-noto-core fonts-noto-cjk \
    && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 --create-home calcroom && install -d -o calcroom -m 700 /data
COPY --from=build /opt/calcroom /opt/calcroom
ENV PATH=/opt/calcroom/bin:$PATH CALCROOM_DATA=/data PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
CMD ["calcroom", "serve", "--lan"]
