-- What the first release stored, with Flyway's checksums. This file never changes.
CREATE TABLE "engine_migrations" (
  "installed_rank" INTEGER PRIMARY KEY, "version" VARCHAR(50), "description" VARCHAR(200),
  "type" VARCHAR(20), "script" VARCHAR(1000), "checksum" INTEGER, "installed_by" VARCHAR(100),
  "installed_on" TIMESTAMP DEFAULT CURRENT_TIMESTAMP, "execution_time" INTEGER, "success" BOOLEAN);
CREATE TABLE "sessions_migrations" (
  "installed_rank" INTEGER PRIMARY KEY, "version" VARCHAR(50), "description" VARCHAR(200),
  "type" VARCHAR(20), "script" VARCHAR(1000), "checksum" INTEGER, "installed_by" VARCHAR(100),
  "installed_on" TIMESTAMP DEFAULT CURRENT_TIMESTAMP, "execution_time" INTEGER, "success" BOOLEAN);
INSERT INTO "engine_migrations" VALUES
  (1, '1', 'create games', 'SQL', 'V1__create_games.sql', -149405564, '', DEFAULT, 85, TRUE);
INSERT INTO "sessions_migrations" VALUES
  (1, '1', 'create sessions', 'SQL', 'V1__create_sessions.sql', 1552925882, '', DEFAULT, 90, TRUE);

CREATE TABLE games (id VARCHAR(64) PRIMARY KEY, notation VARCHAR NOT NULL, version INTEGER NOT NULL);
INSERT INTO games VALUES
  ('old-won', U&'grid-games tictactoe 1\000asize 3x3\000arules k-in-a-row 3\000afirst X\000amoves b2 a1 a3 b3 c1\000aresult X-won\000a', 5),
  ('old-running', U&'grid-games tictactoe 1\000asize 4x4\000arules k-in-a-row 4\000afirst X\000amoves d4 a1 d2 d3\000aresult in-progress\000a', 4);

CREATE TABLE sessions (
  id VARCHAR(64) PRIMARY KEY, board_rows INTEGER NOT NULL, board_cols INTEGER NOT NULL,
  k INTEGER NOT NULL, bot_x VARCHAR(16) NOT NULL, bot_o VARCHAR(16) NOT NULL,
  pause_millis INTEGER NOT NULL, status VARCHAR(16) NOT NULL, moves VARCHAR NOT NULL, error VARCHAR);
CREATE INDEX sessions_by_status ON sessions (status);
INSERT INTO sessions VALUES
  ('old-won', 3, 3, 3, 'MINIMAX', 'RANDOM', 0, 'WIN', 'b2 a1 a3 b3 c1', NULL),
  ('old-running', 4, 4, 4, 'RANDOM', 'RANDOM', 300, 'IN_PROGRESS', 'd4 a1 d2 d3', NULL),
  ('old-created', 4, 5, 4, 'RANDOM', 'EASY', 100, 'CREATED', '', NULL),
  ('old-failed', 3, 3, 3, 'RANDOM', 'RANDOM', 500, 'ERROR', '', 'The engine''s game was changed');
