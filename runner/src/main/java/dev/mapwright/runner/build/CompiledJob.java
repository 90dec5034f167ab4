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
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
            }
        };
    }
}
