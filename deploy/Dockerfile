# From the repository's root: docker build -f deploy/Dockerfile -t alibi-bot .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml requirements.txt README.md ./
COPY bot bot
COPY cases cases
COPY migrations migrations
RUN python -m venv /opt/alibi \
    && /opt/alibi/bin/pip install --no-cache-dir --constraint requirements.txt .

FROM python:3.11-slim
COPY --from=build /opt/alibi /opt/alibi
RUN useradd --uid 10001 alibi && install -d -o alibi -m 700 /data
USER alibi
WORKDIR /data
VOLUME /data
ENV PATH=/opt/alibi/bin:$PATH ALIBI_DB=/data/alibi.db
ENTRYPOINT ["alibi-bot"]
CMD ["serve"]
