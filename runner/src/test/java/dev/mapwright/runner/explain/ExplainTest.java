package dev.mapwright.runner.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.mapwright.runner.build.CheckedSpec;
import dev.mapwright.runner.testing.JobFolder;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainTest {
    private static final String SPEC = """
            description: "<img src=x onerror=alert(1)>"
            stages:
              "a]\\"<b>":
                input: {path: names, format: delimited, fields: {id: int, name: string}}
            input: {path: in, format: delimited, fields: {id: int, n: long, note: string}}
            map:
              - join: {with: "a]\\"<b>", on: [id]}
              - filter: name != '</script>'
            reduce:
              - group: {by: [name], aggregate: {total: sum(n)}}
              - sort: [total desc]
            output: {path: out}
            """;

    /** Points and presses keys as a reader would, and leaves what was marked each time in the page's title. */
    private static final String READER = """
            <script>
              const marked = side => [...document.querySelectorAll(`#${side} .marked`)].map(row => row.textContent.trim()).join(' ');
              const filter = document.querySelector('#spec [data-number="8"]');
              filter.dispatchEvent(new MouseEvent('mouseover', { bubbles: true }));
              const seen = [marked('java').includes('name.equals(')];
              filter.focus();
              filter.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowUp', bubbles: true }));
              document.activeElement.dispatchEvent(new FocusEvent('focusin', { bubbles: true }));
              seen.push(document.activeElement.dataset.number, marked('java').includes('.find()'));
              [...document.querySelectorAll('#java div')].find(row => row.textContent.includes('totalState.add')).dispatchEvent(new MouseEvent('mouseover', { bubbles: true }));
              seen.push(marked('spec').includes('- group:'), document.images.length);
              document.title = seen.join();
            </script>""";

    @TempDir
    Path folder;

    private CheckedSpec spec() {
        return new JobFolder(folder).load(SPEC);
    }

    @Test
    void theTextShowsJobsWhatIsCombinedAndShuffledAndEachStepsFields() {
        assertThat(Outline.of(spec().spec()).toText())
                .startsWith("job.yaml runs as 3 jobs.")
                .contains("""
                Job job-group: group by name
                  Map, in JobGroupMapper
                     5  input delimited in; splits chosen from its size
                          -> id: int, n: long
                     7  inner join with a]"<b> on id
                          -> name: string, n: long
                     8  filter name != '</script>'
                          -> name: string, n: long
                  Shuffle
                        mappers combine total
                        sent by hash of name; reducers chosen from the input's size
                """, "sent by ranges from a sample");
    }

    @Test
    void mermaidJoinsTheJobsAndKeepsNamesAsText() {
        assertThat(Outline.of(spec().spec()).toMermaid()).isEqualTo("""
                flowchart TD
                  n0[("delimited names")]
                  n1["a#93;#34;#60;b#62;<br>map-only"]
                  n2[("delimited in")]
                  n3["job-group<br>group by name"]
                  n4["job-sort<br>sort"]
                  n5[("text out")]
                  n0 --> n1
                  n2 --> n3
                  n1 --> n3
                  n3 --> n4
                  n4 --> n5
                """);
    }

    @Test
    void inABrowserALineMarksItsCounterpartByPointerAndByKeyboard() throws Exception {
        boolean hasBrowser = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(bin -> Files.isExecutable(Path.of(bin, "chromium")));
        assumeTrue(hasBrowser || "true".equals(System.getenv("CI")), "chromium is not installed");
        CheckedSpec spec = spec();
        Path page = Files.writeString(
                folder.resolve("page.html"),
                ReviewPage.of(Outline.of(spec.spec()), spec.source().text(), spec.generate())
                        .replace("</body>", READER));
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + folder.resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }

        Process browser = new ProcessBuilder(command)
                .redirectOutput(folder.resolve("dom").toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        boolean hasEnded = browser.waitFor(90, TimeUnit.SECONDS);
        browser.destroyForcibly();

        assertThat(hasEnded).isTrue();
        assertThat(Files.readString(folder.resolve("dom"))).contains("<title>true,7,true,true,0</title>");
    }
}
