FROM python:3.12-slim-bookworm AS build
WORKDIR /src
COPY requirements/run.txt requirements/
RUN python -m venv /opt/anteup \
    && /opt/anteup/bin/pip install --no-cache-dir --require-hashes -r requirements/run.txt
COPY . .
RUN /opt/anteup/bin/pip install --no-cache-dir --no-deps .

FROM python:3.12-slim-bookworm
COPY --from=build /opt/anteup /opt/anteup
RUN useradd --uid 10001 --no-create-home anteup && install -d -o anteup -g anteup /data
ENV PATH=/opt/anteup/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    ANTEUP_DATABASE=/data/anteup.db
USER 10001
WORKDIR /data
VOLUME /data
# The exec form lets SIGTERM reach the bot, which then closes the database.
ENTRYPOINT ["anteup"]
CMD ["run"]
