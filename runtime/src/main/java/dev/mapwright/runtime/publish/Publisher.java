package dev.mapwright.runtime.publish;

import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.output.Publication;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import org.apache.hadoop.fs.Path;

/** Publishes a run's outputs together: if one fails, those before it are taken back where that can be done. */
public final class Publisher implements Closeable {
    private final List<Publication> publications = new ArrayList<>();

    /** Folders go first, because they can be taken back and a table cannot. */
    public void add(Publication publication) {
        publications.add(publication);
        publications.sort(Comparator.comparing(staged -> !(staged instanceof StagedFolder)));
    }

    public void publish() throws IOException {
        Deque<Publication> published = new ArrayDeque<>();
        Publication current = null;
        try {
            for (Publication publication : publications) {
                current = publication;
                publication.prepare();
            }
            List<StagedFolder> folders = publications.stream()
                    .filter(StagedFolder.class::isInstance)
                    .map(StagedFolder.class::cast)
                    .toList();
            // The next run claims the folders in this order too, so the last one's hidden folder is cleared last.
            StagedFolder last = publications.size() > 1 && !folders.isEmpty() ? folders.get(folders.size() - 1) : null;
            if (last != null) {
                Path witness = last.journal().begin();
                for (StagedFolder folder : folders) {
                    current = folder;
                    folder.journal().join(witness, folder.staging());
                }
            }
            for (Publication publication : publications) {
                current = publication;
                publication.publish();
                published.push(publication);
            }
            if (last != null) {
                last.journal().commit();
            }
        } catch (IOException | RuntimeException failure) {
            String reason = failure instanceof JobException || current == null
                    ? FileFaults.reason(failure)
                    : "cannot publish " + current.destination() + ": " + FileFaults.reason(failure);
            throw new JobException(reason + "\n  " + takeBack(published, failure), failure);
        }
    }

    private static String takeBack(Collection<Publication> published, Exception failure) {
        List<String> kept = new ArrayList<>();
        for (Publication publication : published) {
            try {
                if (publication.undo()) {
                    continue;
                }
            } catch (IOException alsoFailed) {
                failure.addSuppressed(alsoFailed);
            }
            kept.add(publication.destination());
        }
        return kept.isEmpty() ? "Nothing was published." : "Only these were published: " + String.join(", ", kept);
    }

    @Override
    public void close() throws IOException {
        IOException first = null;
        for (int index = publications.size() - 1; index >= 0; index--) {
            try {
                publications.get(index).discard();
            } catch (IOException failure) {
                first = first == null ? failure : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }
}
