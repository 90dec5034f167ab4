package dev.mapwright.runtime.publish;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.file.InputFiles;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** Refuses outputs that hold, or lie inside, an input or one another, after links are resolved. */
public final class Overlaps {
    private record Place(String description, String resolved) {
        boolean holds(Place other) {
            return other.resolved.startsWith(resolved);
        }
    }

    private final List<Place> outputs = new ArrayList<>();

    public void addOutput(Path output) throws IOException {
        Place place = place("the output", output);
        check(place);
        outputs.add(place);
    }

    /** Call it after every output has been added. */
    public void checkInput(Path input) throws IOException {
        check(place("the input", input));
    }

    private void check(Place place) throws JobException {
        for (Place output : outputs) {
            if (output.holds(place) || place.holds(output)) {
                String relation = output.resolved.equals(place.resolved)
                        ? " is also "
                        : output.holds(place) ? " holds " : " lies inside ";
                throw new JobException(
                        output.description + relation + place.description + "; give each output a folder of its own");
            }
        }
    }

    private static Place place(String role, Path path) throws IOException {
        String resolved = LocalPaths.resolved(path).toString();
        return new Place(role + " " + InputFiles.describe(path), resolved.endsWith("/") ? resolved : resolved + "/");
    }
}
