package dev.mapwright.runtime.format.parquet;

import dev.mapwright.runtime.input.stored.NestedColumn;
import dev.mapwright.runtime.input.stored.StoredType;
import dev.mapwright.runtime.input.stored.StoredType.Form;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.SchemaElement;

/**
 * A node of a file's schema.
 *
 * @param definitionLevel how many of the nodes down to this one are optional or repeated
 * @param firstLeaf the index, among a row group's chunks, of this leaf or the first below it
 */
record ParquetColumn(SchemaElement element, List<ParquetColumn> children, int definitionLevel, int firstLeaf)
        implements NestedColumn<ParquetColumn> {
    /**
     * The leaf that holds a column's values.
     *
     * @param listLevels for each list around the values, outermost first, the definition level at which it has an element
     */
    record Leaf(ParquetColumn column, StoredType type, List<Integer> listLevels) {}

    /** Builds the tree from the footer's list of it, depth first. */
    static ParquetColumn root(List<SchemaElement> elements) {
        Iterator<SchemaElement> rest = elements.iterator();
        return read(rest.next(), rest, 0, 0);
    }

    private static ParquetColumn read(SchemaElement element, Iterator<SchemaElement> rest, int level, int firstLeaf) {
        List<ParquetColumn> children = new ArrayList<>();
        int leaf = firstLeaf;
        while (children.size() < element.getNum_children()) {
            SchemaElement next = rest.next();
            ParquetColumn child =
                    read(next, rest, level + (next.getRepetition_type() == FieldRepetitionType.REQUIRED ? 0 : 1), leaf);
            children.add(child);
            leaf += child.leaves();
        }
        return new ParquetColumn(element, children, level, firstLeaf);
    }

    private int leaves() {
        return children.isEmpty() && element.isSetType()
                ? 1
                : children.stream().mapToInt(ParquetColumn::leaves).sum();
    }

    @Override
    public String name() {
        return element.getName();
    }

    @Override
    public List<ParquetColumn> members() {
        return isRepeated() || isList() || isMap() ? List.of() : children;
    }

    /** Some writers call the root repeated. */
    private boolean isRepeated() {
        return element.getRepetition_type() == FieldRepetitionType.REPEATED && definitionLevel > 0;
    }

    private boolean isList() {
        return (element.getConverted_type() == ConvertedType.LIST
                        || (element.isSetLogicalType()
                                && element.getLogicalType().isSetLIST()))
                && children.size() == 1
                && children.get(0).isRepeated();
    }

    private boolean isMap() {
        return element.getConverted_type() == ConvertedType.MAP
                || (element.isSetLogicalType() && element.getLogicalType().isSetMAP());
    }

    Leaf leaf() {
        return isRepeated() ? asListOf(leafOfOne()) : leafOfOne();
    }

    /** The leaf of one occurrence of this node. The rules for older lists are those of Parquet's LogicalTypes.md. */
    private Leaf leafOfOne() {
        if (isList()) {
            ParquetColumn repeated = children.get(0);
            boolean isElement = repeated.children.size() != 1
                    || repeated.children.get(0).isRepeated()
                    || repeated.name().equals("array")
                    || repeated.name().equals(name() + "_tuple");
            return repeated.asListOf((isElement ? repeated : repeated.children.get(0)).leafOfOne());
        }
        if (children.isEmpty() && element.isSetType()) {
            return new Leaf(this, LeafTypes.of(element), List.of());
        }
        return new Leaf(this, StoredType.of(Form.UNREADABLE, isMap() ? "map" : "record"), List.of());
    }

    private Leaf asListOf(Leaf item) {
        return new Leaf(
                item.column(),
                StoredType.list(item.type()),
                Stream.concat(Stream.of(definitionLevel), item.listLevels().stream())
                        .toList());
    }

    @Override
    public StoredType type() {
        return members().isEmpty() ? leaf().type() : groupType();
    }
}
