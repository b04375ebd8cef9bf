-- What the third release stored, with Flyway's checksums. This file never changes.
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
  (1, '1', 'create sessions', 'SQL', 'V1__create_sessions.sql', 1552925882, '', DEFAULT, 88, TRUE),
  (2, '2', 'add rules', 'SQL', 'V2__add_rules.sql', -719013172, '', DEFAULT, 284, TRUE);

CREATE TABLE games (id VARCHAR(64) PRIMARY KEY, notation VARCHAR NOT NULL, version INTEGER NOT NULL);
INSERT INTO games VALUES
  ('old-won', U&'grid-games tictactoe 3\000asize 6x7\000arules gravity k-in-a-row 4\000afirst X\000amoves d1 c1 e1 b1 c2 c3 c4 f1 e2 f2 b2 c5 d2\000aresult X-won\000a', 13),
  ('old-passed', U&'grid-games tictactoe 3\000asize 5x7\000arules renju\000afirst X\000amoves c1 c2 a3 d4 f1 b4 b5 d2 b2 d1 e5 d5 g2 g5 e4 g3 g4 f4 a1 a2 b3 g1\000a  f3 e1 e2 b1 c3 f2 c5 c4 e3 f5 a4 a5 -- d3\000aresult O-won\000a', 35),
  ('old-stopped', U&'grid-games tictactoe 3\000asize 15x15\000arules renju\000afirst X\000amoves h9 i8\000aresult in-progress\000a', 2),
  ('old-failed', U&'grid-games tictactoe 3\000asize 2x3\000arules k-in-a-row 3\000afirst X\000amoves\000aresult in-progress\000a', 0),
  ('old-running', U&'grid-games tictactoe 3\000asize 4x4\000arules gravity k-in-a-row 4\000afirst X\000amoves a1 c1 d1\000aresult in-progress\000a', 3);

CREATE TABLE sessions (
  id VARCHAR(64) PRIMARY KEY, board_rows INTEGER NOT NULL, board_cols INTEGER NOT NULL,
  k INTEGER NOT NULL, bot_x VARCHAR(16) NOT NULL, bot_o VARCHAR(16) NOT NULL,
  pause_millis INTEGER NOT NULL, status VARCHAR(16) NOT NULL, moves VARCHAR NOT NULL, error VARCHAR,
  rules VARCHAR(16) DEFAULT 'K_IN_A_ROW' NOT NULL);
CREATE INDEX sessions_by_status ON sessions (status);
INSERT INTO sessions VALUES
  ('old-won', 6, 7, 4, 'HARD', 'EASY', 0, 'WIN', 'd1 c1 e1 b1 c2 c3 c4 f1 e2 f2 b2 c5 d2', NULL, 'CONNECT_FOUR'),
  ('old-passed', 5, 7, 5, 'RANDOM', 'RANDOM', 0, 'WIN', 'c1 c2 a3 d4 f1 b4 b5 d2 b2 d1 e5 d5 g2 g5 e4 g3 g4 f4 a1 a2 b3 g1 f3 e1 e2 b1 c3 f2 c5 c4 e3 f5 a4 a5 d3', NULL, 'RENJU'),
  ('old-stopped', 15, 15, 5, 'MEDIUM', 'BEST', 700, 'STOPPED', 'h9 i8', NULL, 'RENJU'),
  ('old-created', 4, 5, 4, 'RANDOM', 'EASY', 100, 'CREATED', '', NULL, 'K_IN_A_ROW'),
  ('old-failed', 3, 3, 3, 'RANDOM', 'RANDOM', 500, 'ERROR', '', 'The engine''s game was changed outside this session; its board is .../...', 'K_IN_A_ROW'),
  ('old-running', 4, 4, 4, 'RANDOM', 'RANDOM', 300, 'IN_PROGRESS', 'a1 c1 d1', NULL, 'CONNECT_FOUR');
