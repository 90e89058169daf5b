import { bringAlong, forgetOtherAccounts } from "../school/browser-memory";
import { IDLE_LIMIT_MS, LAST_ACTIVE, watchIdle } from "../school/idle";
import { leave, signOut } from "../school/sign-out";
import { readStored, watchStored } from "../ui/storage";

forgetOtherAccounts();
bringAlong();

const isTeacher = document.querySelector('.site-account a[href="/classes"]') !== null;
watchIdle(isTeacher ? IDLE_LIMIT_MS.teacher : IDLE_LIMIT_MS.learner, signOut);

for (const form of document.querySelectorAll('form[action="/logout"]')) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void signOut();
  });
}

// Another tab has signed out, or someone else has signed in.
watchStored(LAST_ACTIVE, () => {
  if (readStored(LAST_ACTIVE) === undefined) leave();
});

// The Back button must not bring back a page from memory after its owner has left.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
