package dev.mapwright.runner.build;

import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;

/**
 * A spec's generated classes.
 *
 * @param classes each one's bytes, by its binary name
 */
public record CompiledJob(String driverClass, SortedMap<String, byte[]> classes) {
    /** A loader of these classes, then of what is on a class path, and else of the tool's own. */
    public URLClassLoader newLoader(List<Path> classPath) {
        return new URLClassLoader(ClassPaths.urls(classPath), CompiledJob.class.getClassLoader()) {
            // The job's classes come first, or one of the same name on the tool's class path would run instead.
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) {
                    return super.loadClass(name, resolve);
                }
                synchronized (getClassLoadingLock(name)) {
                    Class<?> loaded = findLoadedClass(name);
                    return loaded == null ? defineClass(name, bytes, 0, bytes.length) : loaded;
                }
            }
        };
    }
}
