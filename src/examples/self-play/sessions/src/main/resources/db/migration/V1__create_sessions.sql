CREATE TABLE sessions (
  id           VARCHAR(64) PRIMARY KEY, -- also the id of its game
  board_rows   INTEGER     NOT NULL,
  board_cols   INTEGER     NOT NULL,
  k            INTEGER     NOT NULL,
  bot_x        VARCHAR(16) NOT NULL,
  bot_o        VARCHAR(16) NOT NULL,
  pause_millis INTEGER     NOT NULL,
  status       VARCHAR(16) NOT NULL,
  moves        VARCHAR     NOT NULL,    -- GameNotation.writeMoves
  error        VARCHAR                  -- the cause, if the status is ERROR
);

CREATE INDEX sessions_by_status ON sessions (status);
