-- A share never changes: its replay holds the world, the rules' version and the recording.
CREATE TABLE shares (
  id TEXT PRIMARY KEY,
  -- JSON, which keeps every character of the code on both databases.
  source TEXT NOT NULL,
  lesson_title TEXT,
  replay ${blob} NOT NULL,
  result TEXT NOT NULL,
  bytes BIGINT NOT NULL,
  learner_id TEXT REFERENCES learners (id) ON DELETE CASCADE,
  teacher_id TEXT REFERENCES teachers (id) ON DELETE CASCADE,
  -- For an author with no account: the hash of the cookie that lets them delete it.
  author_key_hash TEXT,
  created_at BIGINT NOT NULL
);
CREATE INDEX shares_by_learner ON shares (learner_id, teacher_id, bytes);
CREATE INDEX shares_by_teacher ON shares (teacher_id);

CREATE TABLE share_reports (
  share_id TEXT PRIMARY KEY REFERENCES shares (id) ON DELETE CASCADE,
  reports BIGINT NOT NULL,
  first_at BIGINT NOT NULL
);
