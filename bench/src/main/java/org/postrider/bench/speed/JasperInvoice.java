package org.postrider.bench.speed;

import java.awt.Color;
import java.math.BigDecimal;
import java.util.List;
import net.sf.jasperreports.engine.JRException;
import net.sf.jasperreports.engine.JasperCompileManager;
import net.sf.jasperreports.engine.JasperReport;
import net.sf.jasperreports.engine.design.JRDesignBand;
import net.sf.jasperreports.engine.design.JRDesignExpression;
import net.sf.jasperreports.engine.design.JRDesignImage;
import net.sf.jasperreports.engine.design.JRDesignParameter;
import net.sf.jasperreports.engine.design.JRDesignSection;
import net.sf.jasperreports.engine.design.JRDesignTextField;
import net.sf.jasperreports.engine.design.JRDesignVariable;
import net.sf.jasperreports.engine.design.JasperDesign;
import net.sf.jasperreports.engine.type.CalculationEnum;
import net.sf.jasperreports.engine.type.EvaluationTimeEnum;
import net.sf.jasperreports.engine.type.HorizontalTextAlignEnum;
import net.sf.jasperreports.engine.type.ModeEnum;
import net.sf.jasperreports.engine.type.ScaleImageEnum;
import net.sf.jasperreports.renderers.Renderable;

/** The layout of invoice.rdl in JasperReports, with the same sizes, borders, logo and embedded font. */
final class JasperInvoice {
    static final String LOGO = "logo";

    private static final String MONEY = "#,##0.00";
    private static final String AMOUNT = "$F{price}.multiply(java.math.BigDecimal.valueOf($F{quantity}))";
    private static final List<Column> COLUMNS = List.of(
            new Column("Product", 234, "$F{product}", ""),
            new Column("Shipped", 80, "$F{shipped}", "M/d/yyyy"),
            new Column("Quantity", 60, "$F{quantity}", "#,##0"),
            new Column("Price", 65, "$F{price}", MONEY),
            new Column("Amount", 75, AMOUNT, MONEY));

    private record Column(String heading, int width, String expression, String pattern) {}

    private JasperInvoice() {}

    static JasperReport compile() throws JRException {
        var design = new JasperDesign();
        design.setName("invoice");
        design.setColumnWidth(514);
        design.setLeftMargin(40);
        design.setRightMargin(40);
        design.setTopMargin(40);
        design.setBottomMargin(40);
        declare(design);

        JRDesignBand heading = JasperTable.band(16);
        JRDesignBand detail = JasperTable.band(14);
        int x = 0;
        for (Column column : COLUMNS) {
            JRDesignTextField title = JasperTable.cell(heading, '"' + column.heading() + '"', x, column.width(), true);
            title.setMode(ModeEnum.OPAQUE);
            title.setBackcolor(new Color(0xDCDCDC));
            JRDesignTextField value = JasperTable.cell(detail, column.expression(), x, column.width(), false);
            if (!column.pattern().isEmpty()) {
                value.setPattern(column.pattern());
                alignRight(title);
                alignRight(value);
            }
            x += column.width();
        }
        design.setTitle(letterhead(design));
        design.setColumnHeader(heading);
        ((JRDesignSection) design.getDetailSection()).addBand(detail);
        design.setSummary(totals());
        design.setSummaryWithPageHeaderAndFooter(true);
        design.setPageFooter(footer());
        return JasperCompileManager.compileReport(design);
    }

    private static void declare(JasperDesign design) throws JRException {
        for (String text : List.of("name", "street", "city", "product")) {
            design.addField(JasperTable.field(text, String.class));
        }
        design.addField(JasperTable.field("number", Long.class));
        design.addField(JasperTable.field("quantity", Long.class));
        design.addField(JasperTable.field("shipped", java.sql.Date.class));
        design.addField(JasperTable.field("price", BigDecimal.class));
        var logo = new JRDesignParameter();
        logo.setName(LOGO);
        logo.setValueClass(Renderable.class);
        design.addParameter(logo);
        var net = new JRDesignVariable();
        net.setName("net");
        net.setValueClass(BigDecimal.class);
        net.setCalculation(CalculationEnum.SUM);
        net.setExpression(new JRDesignExpression(AMOUNT));
        design.addVariable(net);
    }

    private static JRDesignBand letterhead(JasperDesign design) {
        JRDesignBand band = JasperTable.band(110);
        place(label(band, "\"Invoice \" + $F{number}", 0, 380, true), 0, 40).setFontSize(18f);
        place(label(band, "$F{name}", 0, 380, true), 50, 14).setFontSize(10f);
        place(label(band, "$F{street}", 0, 380, false), 64, 14).setFontSize(10f);
        place(label(band, "$F{city}", 0, 380, false), 78, 14).setFontSize(10f);
        var logo = new JRDesignImage(design);
        logo.setExpression(new JRDesignExpression("$P{" + LOGO + "}"));
        logo.setScaleImage(ScaleImageEnum.RETAIN_SHAPE);
        logo.setX(394);
        logo.setWidth(120);
        logo.setHeight(40);
        band.addElement(logo);
        return band;
    }

    private static JRDesignBand totals() {
        JRDesignBand band = JasperTable.band(48);
        total(band, 0, "Net", "$V{net}");
        total(band, 16, "VAT at 20%", "$V{net}.multiply(java.math.BigDecimal.valueOf(2, 1))");
        total(band, 32, "Total", "$V{net}.multiply(java.math.BigDecimal.valueOf(12, 1))");
        return band;
    }

    private static void total(JRDesignBand band, int y, String label, String expression) {
        alignRight(place(JasperTable.cell(band, '"' + label + '"', 0, 439, true), y, 16));
        JRDesignTextField value = place(JasperTable.cell(band, expression, 439, 75, true), y, 16);
        value.setPattern(MONEY);
        alignRight(value);
    }

    private static JRDesignBand footer() {
        JRDesignBand band = JasperTable.band(20);
        label(band, "\"Please pay within 30 days, quoting the invoice number.\"", 0, 380, false);
        alignRight(label(band, "\"Page \" + $V{PAGE_NUMBER}", 400, 84, false));
        label(band, "\"of \" + $V{PAGE_NUMBER}", 484, 30, false).setEvaluationTime(EvaluationTimeEnum.REPORT);
        return band;
    }

    /** Makes a cell without a border. */
    private static JRDesignTextField label(JRDesignBand band, String expression, int x, int width, boolean bold) {
        JRDesignTextField label = JasperTable.cell(band, expression, x, width, bold);
        label.getLineBox().getPen().setLineWidth(0f);
        return label;
    }

    private static JRDesignTextField place(JRDesignTextField text, int y, int height) {
        text.setY(y);
        text.setHeight(height);
        return text;
    }

    private static void alignRight(JRDesignTextField text) {
        text.setHorizontalTextAlign(HorizontalTextAlignEnum.RIGHT);
    }
}
