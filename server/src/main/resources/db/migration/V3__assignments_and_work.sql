-- Times are milliseconds since 1970, and flags are 0 or 1. Code and comments are stored as JSON
-- strings, which keep every character on both databases.

ALTER TABLE classes ADD COLUMN paused_until BIGINT;

CREATE TABLE assignments (
  id TEXT PRIMARY KEY,
  class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
  title TEXT NOT NULL,
  opens_at BIGINT,
  due_at BIGINT,
  -- Otherwise it is for those in assignment_learners.
  whole_class INTEGER NOT NULL,
  hints INTEGER NOT NULL,
  live_path INTEGER NOT NULL,
  solution INTEGER NOT NULL,
  sharing INTEGER NOT NULL,
  variants INTEGER NOT NULL,
  created_at BIGINT NOT NULL
);
CREATE INDEX assignments_by_class ON assignments (class_id);

CREATE TABLE assignment_lessons (
  assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
  lesson_id TEXT NOT NULL,
  place INTEGER NOT NULL,
  PRIMARY KEY (assignment_id, lesson_id)
);
CREATE INDEX assignment_lessons_by_lesson ON assignment_lessons (lesson_id);

CREATE TABLE assignment_learners (
  assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
  learner_id TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
  PRIMARY KEY (assignment_id, learner_id)
);
CREATE INDEX assignment_learners_by_learner ON assignment_learners (learner_id);

CREATE TABLE extensions (
  assignment_id TEXT NOT NULL REFERENCES assignments (id) ON DELETE CASCADE,
  learner_id TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
  due_at BIGINT NOT NULL,
  PRIMARY KEY (assignment_id, learner_id)
);
CREATE INDEX extensions_by_learner ON extensions (learner_id);

-- Work belongs to a learner and a lesson, never to an assignment or a class, so it outlives both.
CREATE TABLE attempts (
  id TEXT PRIMARY KEY,
  learner_id TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
  lesson_id TEXT NOT NULL,
  created_at BIGINT NOT NULL,
  -- 0 unless it passed.
  stars INTEGER NOT NULL,
  -- Which edition of a teacher's exercise, or which variant, was played.
  version TEXT,
  question INTEGER NOT NULL,
  code TEXT NOT NULL,
  result TEXT NOT NULL,
  replay ${blob} NOT NULL
);
CREATE INDEX attempts_by_work ON attempts (learner_id, lesson_id, created_at, stars);

-- Where each learner stands in each lesson, so that no page has to add up attempts.
CREATE TABLE work (
  learner_id TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
  lesson_id TEXT NOT NULL,
  runs INTEGER NOT NULL DEFAULT 0,
  stars INTEGER NOT NULL DEFAULT 0,
  first_run_at BIGINT,
  last_run_at BIGINT,
  hints INTEGER NOT NULL DEFAULT 0,
  solver_hints INTEGER NOT NULL DEFAULT 0,
  -- When the learner last wrote or ran code here.
  worked_at BIGINT,
  hand_raised_at BIGINT,
  sent_back_at BIGINT,
  teachers_mark INTEGER,
  comments INTEGER NOT NULL DEFAULT 0,
  changed_at BIGINT NOT NULL,
  PRIMARY KEY (learner_id, lesson_id)
);

-- The first and last attempt with each number of stars: enough to mark against any deadline.
CREATE TABLE results (
  learner_id TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
  lesson_id TEXT NOT NULL,
  stars INTEGER NOT NULL,
  first_at BIGINT NOT NULL,
  last_at BIGINT NOT NULL,
  PRIMARY KEY (learner_id, lesson_id, stars)
);

CREATE TABLE comments (
  id TEXT PRIMARY KEY,
  learner_id TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
  lesson_id TEXT NOT NULL,
  author TEXT NOT NULL,
  words TEXT NOT NULL,
  created_at BIGINT NOT NULL
);
CREATE INDEX comments_by_work ON comments (learner_id, lesson_id);

-- Each row is one version. The one with the highest revision is the draft, and the rest its history.
CREATE TABLE drafts (
  id TEXT PRIMARY KEY,
  -- Whichever of the next two is set.
  owner_id TEXT NOT NULL,
  learner_id TEXT REFERENCES learners (id) ON DELETE CASCADE,
  teacher_id TEXT REFERENCES teachers (id) ON DELETE CASCADE,
  -- A lesson's id, or the path of the playground or a share.
  name TEXT NOT NULL,
  revision BIGINT NOT NULL,
  -- The page that wrote it, and that page's count of its edits.
  writer TEXT NOT NULL,
  edit BIGINT NOT NULL,
  started_at BIGINT NOT NULL,
  saved_at BIGINT NOT NULL,
  code TEXT NOT NULL
);
CREATE INDEX drafts_by_owner ON drafts (owner_id, name, revision);
CREATE INDEX drafts_by_learner ON drafts (learner_id);
