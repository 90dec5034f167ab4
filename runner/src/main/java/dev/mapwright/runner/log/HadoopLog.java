package dev.mapwright.runner.log;

import dev.mapwright.runtime.task.Failures;
import java.io.PrintWriter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.ILoggerFactory;
import org.slf4j.IMarkerFactory;
import org.slf4j.Marker;
import org.slf4j.event.Level;
import org.slf4j.helpers.BasicMarkerFactory;
import org.slf4j.helpers.LegacyAbstractLogger;
import org.slf4j.helpers.MessageFormatter;
import org.slf4j.helpers.NOPMDCAdapter;
import org.slf4j.spi.MDCAdapter;
import org.slf4j.spi.SLF4JServiceProvider;

/** Keeps Hadoop's log out of sight unless asked, and remembers the failure that the embedded runner only logs. */
public final class HadoopLog implements SLF4JServiceProvider {
    private static final String EMBEDDED_RUNNER = "org.apache.hadoop.mapred.LocalJobRunner";

    private static volatile @Nullable PrintWriter shownOn;
    private static volatile @Nullable String lastFailure;

    /** Prints the log from now on, or with null, no longer. */
    public static void showOn(@Nullable PrintWriter out) {
        shownOn = out;
    }

    public static Optional<String> lastEmbeddedFailure() {
        return Optional.ofNullable(lastFailure);
    }

    @Override
    public ILoggerFactory getLoggerFactory() {
        return Channel::new;
    }

    @Override
    public IMarkerFactory getMarkerFactory() {
        return new BasicMarkerFactory();
    }

    @Override
    public MDCAdapter getMDCAdapter() {
        return new NOPMDCAdapter();
    }

    @Override
    public String getRequestedApiVersion() {
        return "2.0";
    }

    @Override
    public void initialize() {}

    private static final class Channel extends LegacyAbstractLogger {
        Channel(String name) {
            this.name = name;
        }

        @Override
        public boolean isTraceEnabled() {
            return false;
        }

        @Override
        public boolean isDebugEnabled() {
            return false;
        }

        @Override
        public boolean isInfoEnabled() {
            return shownOn != null;
        }

        @Override
        public boolean isWarnEnabled() {
            return true;
        }

        @Override
        public boolean isErrorEnabled() {
            return true;
        }

        @Override
        protected @Nullable String getFullyQualifiedCallerName() {
            return null;
        }

        @Override
        protected void handleNormalizedLoggingCall(
                Level level,
                @Nullable Marker marker,
                String pattern,
                Object @Nullable [] arguments,
                @Nullable Throwable thrown) {
            if (thrown != null && name.equals(EMBEDDED_RUNNER)) {
                lastFailure = Failures.describe(thrown);
            }
            PrintWriter out = shownOn;
            if (out != null) {
                out.println(level + " " + name.substring(name.lastIndexOf('.') + 1) + ": "
                        + MessageFormatter.basicArrayFormat(pattern, arguments));
                if (thrown != null) {
                    thrown.printStackTrace(out);
                }
            }
        }
    }
}
