package dev.mapwright.runtime.format.jdbc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Setting;
import java.net.URL;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.security.Credentials;
import org.jspecify.annotations.Nullable;

/** A database and the login to it. The password goes to the driver and nowhere else. */
final class Database {
    static final Setting<String> URL = Setting.text("jdbc.url");
    static final Setting<String> USER = Setting.text("jdbc.user");
    static final Setting<String> PASSWORD_ENV = Setting.text("jdbc.password-env");
    static final Setting<String> TABLE = Setting.text("jdbc.table");

    /** As an option, as {@code //user:password@host}, or as Oracle's {@code user/password@host}. */
    private static final Pattern PASSWORD_IN_URL = Pattern.compile(
            "(?i)[?&;:,(][\\w.\\s]*(password\\d?|pwd)\\s*=|^[^?;]*//[^/?;:@]*:[^?;]*@|^jdbc:oracle:\\w+:[^@/]+/[^@]+@");

    private final Configuration settings;
    private final String url;
    private final Dialect dialect;
    private final @Nullable String password;

    private Database(Configuration settings, String url, @Nullable String password) {
        this.settings = settings;
        this.url = url;
        this.password = password;
        dialect = Dialect.of(url);
    }

    /** Moves the password from the environment to the job's credentials. */
    static void readPassword(Configuration settings, Credentials credentials) throws JobException {
        Optional<String> variable = PASSWORD_ENV.find(settings);
        if (variable.isPresent()) {
            String password = System.getenv(variable.get());
            if (password == null) {
                throw new JobException("the environment variable " + variable.get()
                        + ", which password_env names, is not set; set it to the database's password");
            }
            credentials.addSecretKey(secretName(variable.get()), password.getBytes(UTF_8));
        }
    }

    private static Text secretName(String variable) {
        return new Text("mapwright.jdbc.password." + variable);
    }

    static Database of(JobContext context) throws JobException {
        return of(context.getConfiguration(), context.getCredentials());
    }

    static Database of(Configuration settings, Credentials credentials) throws JobException {
        String url = URL.get(settings);
        if (PASSWORD_IN_URL.matcher(url).find()) {
            throw new JobException("a database's url holds a password; put the password in an environment variable,"
                    + " and name that with password_env");
        }
        Optional<String> variable = PASSWORD_ENV.find(settings);
        if (variable.isEmpty()) {
            return new Database(settings, url, null);
        }
        byte[] secret = credentials.getSecretKey(secretName(variable.get()));
        if (secret == null) {
            throw new JobException("the job's credentials lack the password from " + variable.get());
        }
        return new Database(settings, url, new String(secret, UTF_8));
    }

    /** Another database with the same login. */
    Database at(String otherUrl) {
        return new Database(settings, otherUrl, password);
    }

    String url() {
        return url;
    }

    Dialect dialect() {
        return dialect;
    }

    /** Connects with auto-commit on and the session in UTC. */
    Connection connect(Dialect.Access access) throws JobException {
        Properties properties = new Properties();
        USER.find(settings).ifPresent(user -> properties.setProperty("user", user));
        if (password != null) {
            properties.setProperty("password", password);
        }
        try {
            Connection connection = open(properties, access);
            try {
                dialect.startSession(connection, access);
                return connection;
            } catch (SQLException fault) {
                connection.close();
                throw fault;
            }
        } catch (SQLException fault) {
            boolean isLogin = String.valueOf(fault.getSQLState()).startsWith("28");
            throw new JobException((isLogin ? this + " refused the login" : "cannot connect to " + this) + ": "
                    + reason(fault) + (isLogin ? "; check user and password_env" : ""));
        }
    }

    private Connection open(Properties properties, Dialect.Access access) throws SQLException, JobException {
        List<Driver> drivers = drivers();
        for (String spelling : dialect.spellings(url)) {
            for (Driver driver : drivers) {
                if (driver.acceptsURL(spelling)) {
                    dialect.configure(spelling, properties, access);
                    return driver.connect(spelling, properties);
                }
            }
        }
        throw new JobException("no JDBC driver takes the url " + this + "; those for jdbc:postgresql:, jdbc:mariadb:,"
                + " jdbc:mysql: and jdbc:sqlite: are built in, and any other goes in jars");
    }

    /** DriverManager would hide the drivers of a loader below this class's own. */
    private List<Driver> drivers() throws JobException {
        try {
            return ServiceLoader.load(Driver.class, settings.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError broken) {
            throw new JobException("a JDBC driver cannot be loaded: " + broken.getMessage(), broken);
        }
    }

    /** The fault in one line. The exception is not kept as a cause, because a driver may put the password in it. */
    JobException failure(String action, SQLException fault) {
        return new JobException("cannot " + action + " in " + this + ": " + reason(fault));
    }

    private String reason(SQLException fault) {
        String message = String.valueOf(fault.getMessage());
        if (password != null && !password.isEmpty()) {
            message = message.replace(password, "***");
        }
        return message.replaceFirst("^(ERROR: |FATAL: |\\(conn=\\d+\\) )", "")
                .replaceAll("\\s+Position: \\d+", "")
                .strip()
                .replaceAll("\\s*\\R\\s*", "; ")
                .replaceAll("\\p{Cntrl}", " ");
    }

    /** The url without its options, which may hold other secrets. */
    @Override
    public String toString() {
        return url.split("[?;]", 2)[0];
    }
}
