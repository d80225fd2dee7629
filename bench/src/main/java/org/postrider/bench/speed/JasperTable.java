package org.postrider.bench.speed;

import java.awt.Color;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import net.sf.jasperreports.engine.JRException;
import net.sf.jasperreports.engine.JRResultSetDataSource;
import net.sf.jasperreports.engine.JasperCompileManager;
import net.sf.jasperreports.engine.JasperExportManager;
import net.sf.jasperreports.engine.JasperFillManager;
import net.sf.jasperreports.engine.design.JRDesignBand;
import net.sf.jasperreports.engine.design.JRDesignExpression;
import net.sf.jasperreports.engine.design.JRDesignField;
import net.sf.jasperreports.engine.design.JRDesignGroup;
import net.sf.jasperreports.engine.design.JRDesignSection;
import net.sf.jasperreports.engine.design.JRDesignTextField;
import net.sf.jasperreports.engine.design.JRDesignVariable;
import net.sf.jasperreports.engine.design.JasperDesign;
import net.sf.jasperreports.engine.type.CalculationEnum;
import net.sf.jasperreports.engine.type.EvaluationTimeEnum;
import net.sf.jasperreports.engine.type.HorizontalTextAlignEnum;
import net.sf.jasperreports.engine.type.ModeEnum;
import net.sf.jasperreports.engine.type.ResetTypeEnum;
import net.sf.jasperreports.engine.type.TextAdjustEnum;
import net.sf.jasperreports.engine.type.VerticalTextAlignEnum;
import org.postrider.testing.TestMySql;

/** The table of orders.rdl in JasperReports: compiled beforehand, with the same sizes, borders and embedded font. */
public final class JasperTable {
    private static final List<Column> COLUMNS = List.of(
            new Column("id", Long.class, 60, ""),
            new Column("customer", String.class, 134, ""),
            new Column("product", String.class, 120, ""),
            new Column("ordered", java.sql.Date.class, 80, "M/d/yyyy"),
            new Column("quantity", Long.class, 50, "#,##0"),
            new Column("amount", BigDecimal.class, 70, "#,##0.00"));

    private record Column(String name, Class<?> type, int width, String pattern) {}

    private JasperTable() {}

    /** Takes the database's URL, the compiled report, the number of rows and the file to write. */
    public static void main(String[] arguments) throws SQLException, JRException {
        try (Connection db = DriverManager.getConnection(arguments[0], TestMySql.USER, TestMySql.PASSWORD);
                PreparedStatement query = db.prepareStatement("SELECT * FROM orders WHERE id < ? ORDER BY id")) {
            query.setInt(1, Integer.parseInt(arguments[2]));
            JasperExportManager.exportReportToPdfFile(
                    JasperFillManager.fillReport(
                            arguments[1], new HashMap<>(), new JRResultSetDataSource(query.executeQuery())),
                    arguments[3]);
        }
    }

    static void compile(Path file) throws JRException {
        var design = new JasperDesign();
        design.setName("orders");
        design.setColumnWidth(514);
        design.setLeftMargin(40);
        design.setRightMargin(40);
        design.setTopMargin(40);
        design.setBottomMargin(40);
        var group = new JRDesignGroup();
        group.setName("Region");
        group.setExpression(new JRDesignExpression("$F{region}"));
        design.addGroup(group);
        design.addField(field("region", String.class));
        JRDesignBand heading = band(16);
        JRDesignBand detail = band(14);
        JRDesignBand region = band(16);
        JRDesignBand total = band(16);
        JRDesignBand footer = band(20);
        int x = 0;
        for (Column column : COLUMNS) {
            design.addField(field(column.name(), column.type()));
            JRDesignTextField title = cell(heading, "\"" + column.name() + "\"", x, column.width(), true);
            title.setMode(ModeEnum.OPAQUE);
            title.setBackcolor(new Color(0xDCDCDC));
            format(cell(detail, "$F{" + column.name() + "}", x, column.width(), false), column);
            if (column.pattern().startsWith("#")) {
                design.addVariable(sum(column, group));
                format(cell(total, "$V{" + column.name() + "}", x, column.width(), true), column);
            }
            x += column.width();
        }
        cell(region, "$F{region}", 0, 514, true);
        cell(total, "\"Total\"", 0, 394, true);
        cell(footer, "\"Page \" + $V{PAGE_NUMBER}", 400, 60, false)
                .getLineBox()
                .getPen()
                .setLineWidth(0f);
        JRDesignTextField count = cell(footer, "\"of \" + $V{PAGE_NUMBER}", 460, 54, false);
        count.getLineBox().getPen().setLineWidth(0f);
        count.setEvaluationTime(EvaluationTimeEnum.REPORT);
        design.setColumnHeader(heading);
        design.setPageFooter(footer);
        ((JRDesignSection) design.getDetailSection()).addBand(detail);
        ((JRDesignSection) group.getGroupHeaderSection()).addBand(region);
        ((JRDesignSection) group.getGroupFooterSection()).addBand(total);
        JasperCompileManager.compileReportToFile(design, file.toString());
    }

    static JRDesignField field(String name, Class<?> type) {
        var field = new JRDesignField();
        field.setName(name);
        field.setValueClass(type);
        return field;
    }

    private static JRDesignVariable sum(Column column, JRDesignGroup group) {
        var sum = new JRDesignVariable();
        sum.setName(column.name());
        sum.setValueClass(column.type());
        sum.setCalculation(CalculationEnum.SUM);
        sum.setResetType(ResetTypeEnum.GROUP);
        sum.setResetGroup(group.getName());
        sum.setExpression(new JRDesignExpression("$F{" + column.name() + "}"));
        return sum;
    }

    static JRDesignBand band(int height) {
        var band = new JRDesignBand();
        band.setHeight(height);
        return band;
    }

    static JRDesignTextField cell(JRDesignBand band, String expression, int x, int width, boolean bold) {
        var cell = new JRDesignTextField();
        cell.setExpression(new JRDesignExpression(expression));
        cell.setX(x);
        cell.setWidth(width);
        cell.setHeight(band.getHeight());
        cell.setTextAdjust(TextAdjustEnum.STRETCH_HEIGHT);
        cell.setFontName("Arial");
        cell.setFontSize(9f);
        cell.setBold(bold);
        cell.setVerticalTextAlign(VerticalTextAlignEnum.MIDDLE);
        cell.getLineBox().setLeftPadding(4);
        cell.getLineBox().setRightPadding(4);
        cell.getLineBox().getPen().setLineWidth(0.5f);
        cell.getLineBox().getPen().setLineColor(Color.LIGHT_GRAY);
        band.addElement(cell);
        return cell;
    }

    private static void format(JRDesignTextField cell, Column column) {
        cell.setPattern(column.pattern().isEmpty() ? null : column.pattern());
        cell.setHorizontalTextAlign(
                column.type().equals(String.class) ? HorizontalTextAlignEnum.LEFT : HorizontalTextAlignEnum.RIGHT);
    }
}
