package dev.mapwright.runtime.driver;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a run is asked for, besides Hadoop's generic options.
 *
 * @param paths none, or inputs and then an output that replace the spec's
 */
public record Arguments(Map<String, String> parameters, List<String> paths, boolean overwrite) {
    public static final Arguments NONE = new Arguments(Map.of(), List.of(), false);

    public Arguments {
        if (paths.size() == 1) {
            throw new UsageException(
                    "give the inputs and then the output, or no paths at all; only " + paths.get(0) + " was given");
        }
        if (paths.contains("")) {
            throw new UsageException("a path cannot be empty");
        }
    }

    static Arguments parse(List<String> words) {
        Map<String, String> parameters = new LinkedHashMap<>();
        List<String> paths = new ArrayList<>();
        boolean overwrite = false;
        for (Iterator<String> rest = words.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (word.equals("--overwrite")) {
                overwrite = true;
            } else if (word.equals("-p")) {
                String[] pair = (rest.hasNext() ? rest.next() : "").split("=", 2);
                if (pair.length < 2) {
                    throw new UsageException("-p needs NAME=VALUE");
                }
                parameters.put(pair[0], pair[1]);
            } else if (word.startsWith("-")) {
                throw new UsageException("unknown option " + word + "; Hadoop's generic options must come first");
            } else {
                paths.add(word);
            }
        }
        return new Arguments(parameters, paths, overwrite);
    }
}
