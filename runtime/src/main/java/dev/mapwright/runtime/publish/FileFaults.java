package dev.mapwright.runtime.publish;

import java.nio.file.AccessDeniedException;

/** Words for the file exceptions whose own message is only a path. */
final class FileFaults {
    private FileFaults() {}

    static String reason(Exception failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String message = failure.getMessage();
        return message == null
                ? failure.toString()
                : message.lines().findFirst().orElse("");
    }
}
