ALTER TABLE checkpoints ADD COLUMN digest INTEGER NOT NULL DEFAULT 0;
-- Every exchange reads these, and should not have to read past the saves.
CREATE INDEX checkpoint_marks ON checkpoints (account, revision, digest);

ALTER TABLE settings ADD COLUMN changed_at INTEGER NOT NULL DEFAULT 0;

-- NULL until it is first needed.
ALTER TABLE accounts ADD COLUMN fact_digest INTEGER;
ALTER TABLE accounts ADD COLUMN reset_at INTEGER NOT NULL DEFAULT 0;
