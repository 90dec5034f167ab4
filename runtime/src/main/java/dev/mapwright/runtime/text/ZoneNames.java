package dev.mapwright.runtime.text;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Names of time zones that stand for one offset. java.time takes a name for some region that has used it, and then
 * applies that region's rules: EST in July becomes EDT, and BST and IST may land on any continent.
 */
final class ZoneNames {
    private static final String KNOWN = """
        -10:00,HST,Hawaii Standard Time
        -09:00,AKST,Alaska Standard Time
        -08:00,AKDT,Alaska Daylight Time,PST,Pacific Standard Time
        -07:00,PDT,Pacific Daylight Time,MST,Mountain Standard Time
        -06:00,MDT,Mountain Daylight Time,Central Standard Time
        -05:00,CDT,Central Daylight Time,EST,Eastern Standard Time
        -04:00,EDT,Eastern Daylight Time
        +00:00,WET,Coordinated Universal Time,Greenwich Mean Time
        +01:00,WEST,WAT,BST,British Summer Time,CET,Central European Standard Time
        +02:00,CEST,Central European Summer Time,EET,SAST
        +03:00,EEST,MSK,EAT
        +05:30,India Standard Time
        +08:00,HKT,SGT,AWST,China Standard Time
        +09:00,JST,Japan Standard Time,KST
        +09:30,ACST
        +10:00,AEST,Australian Eastern Standard Time
        +10:30,ACDT
        +11:00,AEDT,Australian Eastern Daylight Time
        +12:00,NZST
        +13:00,NZDT
        """;

    private static final Map<String, String> OFFSETS = offsets();
    private static final Pattern NAME = Pattern.compile(
            "(?<![A-Z/_])(?:" + String.join("|", OFFSETS.keySet()) + ")(?![\\w/])", Pattern.CASE_INSENSITIVE);
    private static final Pattern OFFSET_ID = Pattern.compile("Z|(UTC?|GMT)?([-+][0-9:]+)?");

    private ZoneNames() {}

    private static Map<String, String> offsets() {
        Map<String, String> offsets = new HashMap<>();
        KNOWN.lines().map(line -> line.split(",", -1)).forEach(words -> {
            for (int index = 1; index < words.length; index++) {
                offsets.put(upper(words[index]), words[0]);
            }
        });
        return offsets;
    }

    /** Puts its offset in place of each known name. */
    static String toOffsets(String text) {
        return NAME.matcher(text).replaceAll(name -> OFFSETS.getOrDefault(upper(name.group()), name.group()));
    }

    /** Refuses a zone that java.time chose for a name, rather than found in the text as an offset or a region. */
    static void requireStated(ZoneId zone, String text) {
        if (!OFFSET_ID.matcher(zone.getId()).matches() && !upper(text).contains(upper(zone.getId()))) {
            throw new DateTimeException("the zone's name does not settle an offset; read it as a string, and put the"
                    + " offset in its place, as in parse_timestamp(replace(s, 'CST', '+08:00'), ...)");
        }
    }

    private static String upper(String text) {
        return text.toUpperCase(Locale.ROOT);
    }
}
