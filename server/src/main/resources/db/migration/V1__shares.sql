-- A share never changes: its replay holds the world, the rules' version and the recording.
CREATE TABLE shares (
    id           TEXT PRIMARY KEY,
    -- As JSON text, which keeps every character exactly on both databases.
    request      TEXT NOT NULL,
    lesson_title TEXT,
    replay       ${blob} NOT NULL,
    result       TEXT NOT NULL,
    author_id    TEXT,
    created_at   BIGINT NOT NULL
);
CREATE INDEX shares_by_author ON shares (author_id);
