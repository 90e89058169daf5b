package fourghosts.server.sandbox.commands;

import fourghosts.server.sandbox.js.JsValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads a mark's colour. Only a plain CSS colour gets through, so a page may draw it as it is. */
final class Colours {
    static final String DEFAULT = "yellow";

    private static final Pattern CODE =
            Pattern.compile("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})|(rgb|hsl)a?\\([\\d .,%/-]+\\)");

    private static final String CSS_NAMES = """
      red green blue yellow orange pink purple cyan white black grey gray brown aliceblue \
      antiquewhite aqua aquamarine azure beige bisque blanchedalmond blueviolet burlywood \
      cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson darkblue darkcyan \
      darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange \
      darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey \
      darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick \
      floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod greenyellow honeydew \
      hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon \
      lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey \
      lightpink lightsalmon lightseagreen lightskyblue lightslategray lightslategrey \
      lightsteelblue lightyellow lime limegreen linen magenta maroon mediumaquamarine mediumblue \
      mediumorchid mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise \
      mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy oldlace olive \
      olivedrab orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip \
      peachpuff peru plum powderblue rebeccapurple rosybrown royalblue saddlebrown salmon \
      sandybrown seagreen seashell sienna silver skyblue slateblue slategray slategrey snow \
      springgreen steelblue tan teal thistle tomato turquoise violet wheat whitesmoke yellowgreen\
      """;

    private static final Choice<String> NAMES = new Choice<>("colour", List.of(CSS_NAMES.split(" ")), Map.of());

    private Colours() {}

    static String read(Arguments arguments) {
        JsValue value = arguments.next();
        String text = value.text(Choice.LONGEST_WORD).toLowerCase(Locale.ROOT);
        return CODE.matcher(text).matches() ? text : NAMES.read(arguments, value);
    }
}
