# Settings for sudokubot. Copy this file to config.yaml, or name it with --config.
# Every key is optional, and the values here are the defaults. The bot needs only
# a token.

discord:
  # From https://discord.com/developers/applications, under Bot.
  # DISCORD_TOKEN overrides it, as does a file named by DISCORD_TOKEN_FILE.
  token: ""
  # Change this only to use a REST proxy.
  api_url: https://discord.com

telegram:
  # From @BotFather.
  # TELEGRAM_TOKEN overrides it, as does a file named by TELEGRAM_TOKEN_FILE.
  token: ""
  # Change this only to use a self-hosted Bot API server.
  api_url: https://api.telegram.org

# The SQLite file for boards, daily puzzles, scores and chats' settings. It is
# created at the first start. A relative path starts from the working folder.
# SUDOKUBOT_DATABASE overrides it.
database: sudokubot.db

solver:
  # The time limit for one puzzle, or for one list of puzzles. At most 10m.
  time_limit: 2s

limits:
  # Send messages no faster than each platform allows.
  pacing: true
  # Requests that one person may make in a minute; 0 means no limit.
  requests_per_minute: 60

# The ids of the only servers and chats to serve, as in [123456, -100654321].
# A platform whose list is empty serves everyone.
allow:
  discord: []
  telegram: []

http:
  # Where to serve /healthz and /metrics, as in "127.0.0.1:8080"; off when empty.
  # Neither asks for a password. SUDOKUBOT_HTTP_LISTEN overrides it.
  listen: ""

# The log goes to standard error. It holds no tokens and no message text.
log:
  format: text # or json
  level: info # debug, info, warn or error
