-- Whatever belongs to a learner or a class refers to it with ON DELETE CASCADE, so that erasing
-- either takes one DELETE.

CREATE TABLE teachers (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  username TEXT NOT NULL,
  username_key TEXT NOT NULL UNIQUE,
  password_hash TEXT NOT NULL,
  role TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  removed_at BIGINT
);

CREATE TABLE classes (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  time_zone TEXT NOT NULL,
  join_code TEXT NOT NULL UNIQUE,
  locked_at BIGINT,
  archived_at BIGINT,
  created_at BIGINT NOT NULL
);

CREATE TABLE class_teachers (
  class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
  teacher_id TEXT NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
  PRIMARY KEY (class_id, teacher_id)
);
CREATE INDEX class_teachers_by_teacher ON class_teachers (teacher_id);

CREATE TABLE learners (
  id TEXT PRIMARY KEY,
  class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
  name TEXT NOT NULL,
  username TEXT NOT NULL UNIQUE,
  -- Readable, so that a teacher can print a card again. It is generated, never chosen.
  secret TEXT NOT NULL,
  -- The name in the last import, by which the next one finds a learner who was renamed.
  roster_name TEXT NOT NULL DEFAULT '',
  school_id TEXT NOT NULL DEFAULT '',
  email TEXT NOT NULL DEFAULT '',
  canvas_student TEXT NOT NULL DEFAULT '',
  canvas_id TEXT NOT NULL DEFAULT '',
  canvas_sis_user_id TEXT NOT NULL DEFAULT '',
  canvas_sis_login_id TEXT NOT NULL DEFAULT '',
  canvas_section TEXT NOT NULL DEFAULT '',
  created_at BIGINT NOT NULL,
  signed_in_at BIGINT,
  removed_at BIGINT
);
CREATE INDEX learners_by_class ON learners (class_id);

CREATE TABLE sessions (
  token_hash TEXT PRIMARY KEY,
  teacher_id TEXT REFERENCES teachers (id) ON DELETE CASCADE,
  learner_id TEXT REFERENCES learners (id) ON DELETE CASCADE,
  created_at BIGINT NOT NULL,
  seen_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_teacher ON sessions (teacher_id);
CREATE INDEX sessions_by_learner ON sessions (learner_id);
CREATE INDEX sessions_by_age ON sessions (created_at);

-- Links that work once: to set up the server, to become a teacher, or to choose a new password.
CREATE TABLE invitations (
  token_hash TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  teacher_id TEXT REFERENCES teachers (id) ON DELETE CASCADE,
  expires_at BIGINT NOT NULL
);

CREATE TABLE wrong_guesses (
  subject_hash TEXT PRIMARY KEY,
  guesses INTEGER NOT NULL,
  last_at BIGINT NOT NULL
);
CREATE INDEX wrong_guesses_by_age ON wrong_guesses (last_at);
