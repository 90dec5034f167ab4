package dev.mapwright.runtime.input.file;

import dev.mapwright.runtime.codec.Codec;
import dev.mapwright.runtime.config.JobException;
import dev.mapwright.runtime.config.Resources;
import dev.mapwright.runtime.input.RowInputFormat;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.mapreduce.InputSplit;

/** Cuts files into pieces and packs the pieces into splits, keeping the files' order. */
final class SplitPlanner {
    /** With less work than this, a second embedded task costs more than it saves. */
    private static final long MIN_EMBEDDED_WORK = 8L << 20;

    private static final long CLUSTER_SPLIT = 256L << 20;

    /** Opening a file takes about as long as reading this many bytes. */
    private static final long WORK_OF_OPENING = 8L << 10;

    private static final int WORK_OF_COMPRESSED_BYTE = 4;
    private static final int MAX_HOSTS = 3;

    /** FileInputFormat lets a file's last split be this much larger than the others. */
    private static final double LAST_SPLIT_SLOP = 1.1;

    private final FileRowInputFormat format;
    private final Configuration configuration;
    private final List<InputSplit> splits = new ArrayList<>();
    private final List<FilePiece> pieces = new ArrayList<>();
    private final Map<String, Long> bytesByHost = new TreeMap<>();

    SplitPlanner(FileRowInputFormat format, Configuration configuration) {
        this.format = format;
        this.configuration = configuration;
    }

    List<InputSplit> plan(List<FileStatus> files) throws IOException {
        long samples = RowInputFormat.SAMPLE_SPLITS.get(configuration);
        long lines = FileRowInputFormat.SPLIT_LINES.get(configuration);
        long size = FileRowInputFormat.SPLIT_SIZE.get(configuration);
        long work = files.stream().mapToLong(SplitPlanner::work).sum();
        if (samples > 0) {
            shareEqually(files, work, samples);
        } else if (lines > 0) {
            for (FileStatus file : files) {
                addEachAsSplit(file, format.cutByLines(configuration, file, lines));
            }
        } else if (FileRowInputFormat.SPLIT_PER_FILE.get(configuration)) {
            for (FileStatus file : files) {
                addEachAsSplit(file, List.of(FilePiece.whole(file)));
            }
        } else if (size > 0 && FileRowInputFormat.SPLIT_COMBINE.get(configuration)) {
            combine(files, size);
        } else if (size > 0) {
            for (FileStatus file : files) {
                addEachAsSplit(file, cut(file, size));
            }
        } else if (Resources.isEmbedded(configuration)) {
            shareEqually(
                    files, work, Math.max(1, Math.min(Resources.parallelism(configuration), work / MIN_EMBEDDED_WORK)));
        } else {
            packBlocks(files);
        }
        endSplit();
        return splits;
    }

    private static long work(FileStatus file) {
        boolean isCompressed = Codec.ofFile(file.getPath()).isPresent();
        return WORK_OF_OPENING + file.getLen() * (isCompressed ? WORK_OF_COMPRESSED_BYTE : 1);
    }

    /** Lays the files end to end, and ends a split at each equal share of the work, or at the nearest file's end. */
    private void shareEqually(List<FileStatus> files, long totalWork, long count) throws IOException {
        double share = (double) totalWork / count;
        double sliver = Math.max(share / 32, WORK_OF_OPENING / 2.0);
        double boundary = share;
        long done = 0;
        for (FileStatus file : files) {
            long work = work(file);
            long start = 0;
            boolean canCut = boundary < done + work - sliver && format.isSplitable(configuration, file);
            for (; boundary < done + (canCut ? work - sliver : work / 2.0); boundary += share) {
                long end = canCut && boundary > done + sliver ? (long) ((boundary - done) / work * file.getLen()) : 0;
                if (end > start) {
                    add(file, FilePiece.of(file, start, end - start));
                    start = end;
                }
                endSplit();
            }
            add(file, FilePiece.of(file, start, file.getLen() - start));
            done += work;
        }
    }

    /** As CombineFileInputFormat does, ends a split once it has reached the size. */
    private void combine(List<FileStatus> files, long size) throws IOException {
        long bytes = 0;
        for (FileStatus file : files) {
            for (FilePiece piece : cut(file, size)) {
                add(file, piece);
                bytes += piece.length();
                if (bytes >= size) {
                    endSplit();
                    bytes = 0;
                }
            }
        }
    }

    /** Cuts large files between their blocks, and packs what is small. */
    private void packBlocks(List<FileStatus> files) throws IOException {
        long work = 0;
        for (FileStatus file : files) {
            long block = Math.max(1, file.getBlockSize());
            long size = Math.max(1, CLUSTER_SPLIT / block) * block;
            for (FilePiece piece : cut(file, size)) {
                long added = piece.cut() == FilePiece.Cut.WHOLE ? work(file) : piece.length();
                if (work + added > size) {
                    endSplit();
                    work = 0;
                }
                add(file, piece);
                work += added;
            }
        }
    }

    private List<FilePiece> cut(FileStatus file, long size) throws IOException {
        long length = file.getLen();
        if (length <= size * LAST_SPLIT_SLOP || !format.isSplitable(configuration, file)) {
            return List.of(FilePiece.whole(file));
        }
        FileRowInputFormat.checkSplitCount(length / size);
        List<FilePiece> cut = new ArrayList<>();
        long start = 0;
        for (; length - start > size * LAST_SPLIT_SLOP; start += size) {
            cut.add(FilePiece.of(file, start, size));
        }
        cut.add(FilePiece.of(file, start, length - start));
        return List.copyOf(cut);
    }

    private void addEachAsSplit(FileStatus file, List<FilePiece> cut) throws IOException {
        for (FilePiece piece : cut) {
            add(file, piece);
            endSplit();
        }
    }

    private void add(FileStatus file, FilePiece piece) throws IOException {
        pieces.add(piece);
        if (file instanceof LocatedFileStatus located && located.getBlockLocations() != null) {
            for (BlockLocation block : located.getBlockLocations()) {
                long shared = Math.min(piece.end(), block.getOffset() + block.getLength())
                        - Math.max(piece.start(), block.getOffset());
                if (shared > 0) {
                    for (String host : block.getHosts()) {
                        bytesByHost.merge(host, shared, Long::sum);
                    }
                }
            }
        }
    }

    private void endSplit() throws JobException {
        if (pieces.isEmpty()) {
            return;
        }
        List<String> hosts = bytesByHost.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(MAX_HOSTS)
                .map(Map.Entry::getKey)
                .toList();
        splits.add(new FilePiecesSplit(pieces, hosts));
        pieces.clear();
        bytesByHost.clear();
        FileRowInputFormat.checkSplitCount(splits.size());
    }
}
