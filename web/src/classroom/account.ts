export function isLearner(): boolean {
  return document.querySelector('.site-account a[href="/work"]') !== null;
}
