package org.postrider.model.text;

/** A password or a token, wrapped so that printing whatever holds it gives nothing away. */
public record Secret(String reveal) {
    @Override
    public String toString() {
        return "(hidden)";
    }
}
