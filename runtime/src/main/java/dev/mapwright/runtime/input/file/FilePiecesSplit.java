package dev.mapwright.runtime.input.file;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.hadoop.mapreduce.InputSplit;

/** The pieces of files that one task reads, in order. */
public final class FilePiecesSplit extends InputSplit implements Writable {
    private List<FilePiece> pieces;
    private final List<String> hosts;

    /** For Hadoop, which then calls {@link #readFields}. */
    public FilePiecesSplit() {
        this(List.of(), List.of());
    }

    public FilePiecesSplit(List<FilePiece> pieces, List<String> hosts) {
        this.pieces = List.copyOf(pieces);
        this.hosts = List.copyOf(hosts);
    }

    public List<FilePiece> pieces() {
        return pieces;
    }

    @Override
    public long getLength() {
        return pieces.stream().mapToLong(FilePiece::length).sum();
    }

    @Override
    public String[] getLocations() {
        return hosts.toArray(String[]::new);
    }

    @Override
    public void write(DataOutput out) throws IOException {
        out.writeInt(pieces.size());
        for (FilePiece piece : pieces) {
            Text.writeString(out, piece.path().toUri().toString());
            out.writeLong(piece.start());
            out.writeLong(piece.length());
            WritableUtils.writeEnum(out, piece.cut());
        }
    }

    @Override
    public void readFields(DataInput in) throws IOException {
        List<FilePiece> read = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            Path path = new Path(URI.create(Text.readString(in)));
            read.add(
                    new FilePiece(path, in.readLong(), in.readLong(), WritableUtils.readEnum(in, FilePiece.Cut.class)));
        }
        pieces = List.copyOf(read);
    }

    @Override
    public String toString() {
        if (pieces.isEmpty()) {
            return "no files";
        }
        FilePiece first = pieces.get(0);
        return first.path() + ":" + first.start() + "+" + first.length()
                + (pieces.size() > 1 ? " and " + (pieces.size() - 1) + " more" : "");
    }
}
