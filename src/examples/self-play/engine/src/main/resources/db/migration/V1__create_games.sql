CREATE TABLE games (
  id       VARCHAR(64) PRIMARY KEY,
  notation VARCHAR     NOT NULL, -- GameNotation.write
  version  INTEGER     NOT NULL  -- rises with each move
);
