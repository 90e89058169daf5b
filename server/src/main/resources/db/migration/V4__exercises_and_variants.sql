CREATE TABLE exercises (
  -- Also the id of the lesson that it makes.
  id TEXT PRIMARY KEY,
  teacher_id TEXT NOT NULL REFERENCES teachers (id) ON DELETE CASCADE,
  title TEXT NOT NULL,
  -- The builder's work as JSON, which need not be playable.
  design TEXT NOT NULL,
  revision INTEGER NOT NULL,
  -- A hash of the files that learners get. While it is null, the exercise cannot be assigned.
  released_version TEXT,
  released_files TEXT,
  released_title TEXT,
  released_variants INTEGER,
  updated_at BIGINT NOT NULL,
  deleted_at BIGINT
);
CREATE INDEX exercises_by_teacher ON exercises (teacher_id);

CREATE INDEX work_by_lesson ON work (lesson_id);

CREATE TABLE variants (
  learner_id TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
  lesson_id TEXT NOT NULL,
  -- A hash of the world and goal that it was made from. New words leave it the same.
  basis TEXT NOT NULL,
  variant TEXT NOT NULL,
  PRIMARY KEY (learner_id, lesson_id)
);
