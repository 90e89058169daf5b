import { isLearner } from "../classroom/account";
import { uploadLocalWork } from "../classroom/brought-along";
import { watchPause } from "../classroom/pause-screen";
import { beforeSignOut } from "../school/before-sign-out";
import { bringAlong, forgetOtherAccounts } from "../school/browser-memory";
import { IDLE_LIMIT_MS, LAST_ACTIVE, watchIdle } from "../school/idle";
import { leave, signOut } from "../school/sign-out";
import { readStored, watchStored } from "../ui/storage";

forgetOtherAccounts();
bringAlong();

const uploading = uploadLocalWork().then((broughtStars) => {
  if (broughtStars && ["/", "/work"].includes(location.pathname)) location.reload();
}, console.warn);
beforeSignOut(() => uploading.then(uploadLocalWork));

// A lesson's page hears of a pause with its other news.
if (isLearner() && document.querySelector(".workbench:not(.lesson)")) watchPause();

watchIdle(isLearner() ? IDLE_LIMIT_MS.learner : IDLE_LIMIT_MS.teacher, signOut);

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
