CREATE TABLE accounts (
    id TEXT PRIMARY KEY,
    username TEXT NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    keeps_statistics INTEGER NOT NULL,
    epoch INTEGER NOT NULL DEFAULT 1,
    reset_epoch INTEGER NOT NULL DEFAULT 0,
    fact_count INTEGER NOT NULL DEFAULT 0,
    fact_bytes INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX sessions_by_account ON sessions (account);

CREATE TABLE settings (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (account, name)
) STRICT;

CREATE TABLE checkpoints (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    revision INTEGER NOT NULL,
    fate TEXT NOT NULL,
    device TEXT NOT NULL,
    save TEXT NOT NULL,
    PRIMARY KEY (account, game)
) STRICT;

CREATE TABLE facts (
    account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (account, number),
    UNIQUE (account, line)
) STRICT, WITHOUT ROWID;
