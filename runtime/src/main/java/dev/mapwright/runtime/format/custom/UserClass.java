package dev.mapwright.runtime.format.custom;

import dev.mapwright.runtime.config.Interruption;
import dev.mapwright.runtime.config.JobException;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.ReflectionUtils;

/** A format's class from the user's jars. Whatever its code throws becomes a message that names it. */
final class UserClass {
    interface Call<T> {
        T run() throws Exception;
    }

    interface Action {
        void run() throws Exception;
    }

    private final String name;
    private final Configuration configuration;

    UserClass(String name, Configuration configuration) {
        this.name = name;
        this.configuration = configuration;
    }

    String name() {
        return name;
    }

    Object newInstance() throws IOException {
        Class<?> type = call("loading", () -> configuration.getClassByNameOrNull(name));
        if (type == null) {
            throw new JobException("the class " + name + " was not found; check its name, and list its jar under jars");
        }
        return call(
                "being created (it needs a constructor with no arguments)",
                () -> ReflectionUtils.newInstance(type, configuration));
    }

    /** The activity follows the word "while". */
    <T> T call(String activity, Call<T> call) throws IOException {
        try {
            return call.run();
        } catch (Exception | LinkageError | AssertionError | StackOverflowError thrown) {
            throw failure(activity, thrown);
        }
    }

    void run(String activity, Action action) throws IOException {
        call(activity, () -> {
            action.run();
            return true;
        });
    }

    private IOException failure(String activity, Throwable thrown) {
        if (thrown instanceof InterruptedException interrupted) {
            return Interruption.of(interrupted);
        }
        Throwable root = thrown;
        for (int depth = 0; root.getCause() != null && depth < Byte.MAX_VALUE; depth++) {
            root = root.getCause();
        }
        String cause = String.valueOf(thrown.getMessage()).contains(root.toString()) || root.equals(thrown)
                ? ""
                : ", caused by " + root;
        return new JobException(name + " failed while " + activity + ": " + thrown + cause, thrown);
    }
}
