/** Prediction questions, drawn from seeds and marked by the engine. */
package fourghosts.lessons.predict;
