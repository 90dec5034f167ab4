package dev.mapwright.codegen.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import dev.mapwright.codegen.plan.JobPlan;
import dev.mapwright.codegen.plan.Plan;
import dev.mapwright.codegen.source.Names;
import dev.mapwright.dsl.model.Origin;
import dev.mapwright.dsl.model.Spec;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.SourceVersion;

/** The names of one spec's generated classes, and of the Driver's methods that they call. */
public final class JobClasses {
    private final Plan plan;
    private final String packageName;
    private final ClassName driver;
    private final Map<String, ClassName> reducers = new HashMap<>();
    private final Map<String, List<ClassName>> mappersByJob = new HashMap<>();
    private final Names driverMembers = new Names(List.of(
            "main",
            "define",
            "run",
            "execute",
            "workflow",
            "getConf",
            "setConf",
            "getClass",
            "toString",
            "hashCode",
            "notify",
            "notifyAll",
            "wait",
            "clone",
            "finalize"));
    private final Map<String, String> dataSchemas = new LinkedHashMap<>();

    public JobClasses(Plan plan) {
        this.plan = plan;
        Spec spec = plan.spec();
        Names names = new Names(List.of());
        String driverName = names.type(spec.name(), "Driver");
        String ownPackage =
                driverName.substring(0, driverName.length() - "Driver".length()).toLowerCase(Locale.ROOT);
        packageName = spec.javaPackage() != null
                ? spec.javaPackage()
                : "jobs." + ownPackage + (SourceVersion.isKeyword(ownPackage) ? "job" : "");
        driver = ClassName.get(packageName, driverName);
        for (JobPlan job : plan.jobs()) {
            mappersByJob.put(
                    job.name(),
                    job.maps().stream()
                            .map(map -> ClassName.get(
                                    packageName,
                                    names.type(job.maps().size() == 1 ? job.name() : map.name(), "Mapper")))
                            .toList());
            reducers.put(job.name(), ClassName.get(packageName, names.type(job.name(), "Reducer")));
        }
    }

    Plan plan() {
        return plan;
    }

    public String packageName() {
        return packageName;
    }

    public ClassName driver() {
        return driver;
    }

    /** In the order of the job's map tasks. */
    public List<ClassName> mappers(JobPlan job) {
        return requireNonNull(mappersByJob.get(job.name()));
    }

    public ClassName reducer(JobPlan job) {
        return requireNonNull(reducers.get(job.name()));
    }

    Names driverMembers() {
        return driverMembers;
    }

    /** The Driver's method that gives the fields of kept rows. Rows with the same fields share one. */
    String schemaMethod(String kept) {
        return dataSchemas.keySet().stream()
                .filter(other -> plan.fieldsOf(other).equals(plan.fieldsOf(kept)))
                .findFirst()
                .map(dataSchemas::get)
                .orElseGet(() -> dataSchemas.computeIfAbsent(kept, _ -> driverMembers.variable(kept + " fields")));
    }

    /** Those methods that have been asked for, by the name of their rows. */
    Map<String, String> schemaMethods() {
        return dataSchemas;
    }

    /** A comment's text that points at a line of the spec. */
    String quote(Origin origin) {
        return plan.spec().fileName() + ":" + origin.line() + "  " + origin.text();
    }
}
