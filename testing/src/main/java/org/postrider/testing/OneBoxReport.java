package org.postrider.testing;

/** Writes an RDL file that shows one expression for each row of one query, whose column is {@code said}. */
public record OneBoxReport(String query, String argument, String parameters, String language, String item) {
    public static OneBoxReport showing(String expression) {
        return new OneBoxReport("SELECT 1 AS said", "", "", "", "").with(box(expression));
    }

    public static String box(String expression) {
        return "<Textbox Name='Shown'><Value>" + expression.replace("&", "&amp;") + "</Value></Textbox>";
    }

    public static String parameter(String name, String usual, String more) {
        return "<ReportParameter Name='" + name + "'><DataType>String</DataType>" + more
                + "<DefaultValue><Values><Value>" + usual + "</Value></Values></DefaultValue></ReportParameter>";
    }

    public OneBoxReport with(String otherItem) {
        return new OneBoxReport(query, argument, parameters, language, otherItem);
    }

    /** The query has the expression's value as {@code @It}. */
    public OneBoxReport asking(String otherQuery, String expression) {
        String bound = "<QueryParameters><QueryParameter Name='@It'><Value>" + expression
                + "</Value></QueryParameter></QueryParameters>";
        return new OneBoxReport(otherQuery, bound, parameters, language, item);
    }

    public OneBoxReport taking(String... declared) {
        return new OneBoxReport(query, argument, String.join("", declared), language, item);
    }

    public OneBoxReport in(String tag) {
        return new OneBoxReport(query, argument, parameters, "<Language>" + tag + "</Language>", item);
    }

    public String xml() {
        return """
                <Report xmlns="http://schemas.microsoft.com/sqlserver/reporting/2005/01/reportdefinition">
                <DataSources><DataSource Name="shop"><DataSourceReference>shop</DataSourceReference></DataSource></DataSources>
                <DataSets><DataSet Name="Rows"><Query><DataSourceName>shop</DataSourceName>
                <CommandText>%s</CommandText>%s</Query>
                <Fields><Field Name="said"><DataField>said</DataField></Field></Fields></DataSet></DataSets>
                <ReportParameters>%s</ReportParameters>%s<Width>3in</Width>
                <Body><Height>20pt</Height><ReportItems><List Name="Each"><ReportItems>
                %s
                </ReportItems></List></ReportItems></Body></Report>
                """.formatted(query, argument, parameters, language, item);
    }
}
