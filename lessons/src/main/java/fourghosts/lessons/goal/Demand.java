package fourghosts.lessons.goal;

/** One kind of goal. To add a kind, implement this and give it a key in {@link GoalReader}. */
interface Demand {
    /** Its line in the checklist, unless the author writes another. */
    String text();

    Finding examine(Trial trial);
}
