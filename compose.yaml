services:
  anteup:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env, see docs/hosting.md}
      # A path in the container. A relative one is on the volume.
      ANTEUP_DATABASE: ${ANTEUP_DATABASE:-/data/anteup.db}
      ANTEUP_CONTENT: ${ANTEUP_CONTENT:+/content}
      ANTEUP_LOG_LEVEL: ${ANTEUP_LOG_LEVEL:-}
      ANTEUP_KEEP_DAYS: ${ANTEUP_KEEP_DAYS:-}
      ANTEUP_CONTACT: ${ANTEUP_CONTACT:-}
    volumes:
      - games:/data
      # A mount needs a source. Without ANTEUP_CONTENT, the bot does not read this one.
      - type: bind
        source: ${ANTEUP_CONTENT:-./docs/example-content}
        target: /content
        read_only: true
    init: true
    stop_grace_period: 30s
    # After failed starts the bot itself waits longer and longer before it logs in.
    restart: unless-stopped

volumes:
  games:
