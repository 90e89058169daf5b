/** Named facts about a run, in which lessons state their claims, mistakes and special goals. */
package fourghosts.lessons.fact;
