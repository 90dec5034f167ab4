package dev.mapwright.runtime.input.stored;

import static java.util.stream.Collectors.joining;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.input.InputField;
import dev.mapwright.runtime.input.columns.HeaderSearch;
import dev.mapwright.runtime.value.BadRecordException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A column of a file's schema that may hold other columns. */
public interface NestedColumn<C extends NestedColumn<C>> {
    int MAX_NAMES_SHOWN = 30;
    int LISTED_DEPTH = 5;

    String name();

    /** The columns that a dotted path can reach in this one. */
    List<C> members();

    StoredType type();

    /** The columns below this one that hold values, by their dotted paths. A record can hold itself, so there is a depth. */
    default Map<String, StoredType> valueColumns(int depth) {
        Map<String, StoredType> columns = new LinkedHashMap<>();
        for (C member : members()) {
            if (member.members().isEmpty() || depth == 1) {
                columns.put(member.name(), member.type());
            } else {
                member.valueColumns(depth - 1).forEach((path, type) -> columns.put(member.name() + "." + path, type));
            }
        }
        return columns;
    }

    /** The steps from this column down to a field's. A name with a dot is tried as it stands before it is a path. */
    default List<C> pathTo(InputField field, String file) throws JobException {
        List<C> path = search(field.source(), file);
        if (path.isEmpty()) {
            throw new JobException(file + " has no column " + BadRecordException.quote(field.source())
                    + "; its columns are " + namesOf(members()) + "; declare one of those, or name it with from:");
        }
        return path;
    }

    private List<C> search(String source, String file) throws JobException {
        for (int end = source.length(); end > 0; end = source.lastIndexOf('.', end - 1)) {
            Optional<C> member = member(source.substring(0, end), file);
            if (member.isEmpty()) {
                continue;
            }
            if (end == source.length()) {
                return List.of(member.get());
            }
            NestedColumn<C> group = member.get();
            List<C> rest = group.search(source.substring(end + 1), file);
            if (!rest.isEmpty()) {
                return Stream.concat(member.stream(), rest.stream()).toList();
            }
        }
        return List.of();
    }

    private Optional<C> member(String name, String file) throws JobException {
        List<C> matches =
                members().stream().filter(member -> member.name().equals(name)).toList();
        if (matches.isEmpty()) {
            String simple = HeaderSearch.simplify(name);
            matches = members().stream()
                    .filter(member -> HeaderSearch.simplify(member.name()).equals(simple))
                    .toList();
        }
        if (matches.size() > 1) {
            throw new JobException(file + " has several columns for " + BadRecordException.quote(name) + ": "
                    + namesOf(matches) + "; give the exact name of one with from:");
        }
        return matches.stream().findFirst();
    }

    /** Lists columns for a message. */
    static String namesOf(List<? extends NestedColumn<?>> columns) {
        return columns.stream()
                .limit(MAX_NAMES_SHOWN)
                .map(column -> BadRecordException.quote(column.name()))
                .collect(joining(", ", "", columns.size() > MAX_NAMES_SHOWN ? ", ..." : ""));
    }

    /** The type of a record or group, which says how to reach its members. */
    default StoredType groupType() {
        return StoredType.of(
                StoredType.Form.UNREADABLE,
                "a record of " + namesOf(members()) + " (from: " + name() + ".NAME reads one)");
    }
}
