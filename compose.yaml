services:
  anteup:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env, see docs/hosting.md}
    volumes:
      - games:/data
    init: true
    stop_grace_period: 30s
    # Bounded, since Discord resets a token after 1,000 logins in a day.
    restart: on-failure:5

volumes:
  games:
