package org.postrider.cli;

/** An office with somebody of each role, and two subscribers of whom only bo may view the sales. */
final class Staff {
    static final String DEFINITIONS = """
            users:
              root: {email: root@example.com}
              ops: {email: ops@example.com}
              ana: {email: ana@example.com, groups: [finance]}
              bo: {email: bo@example.com, groups: [finance]}
              cy: {email: cy@example.com}
            schedules:
              mornings: {daily: {at: "06:00"}, zone: UTC}
            reports:
              sales:
                dataSource: shop
                query: "SELECT country, total FROM sales WHERE total > :least ORDER BY total DESC"
                parameters: {least: {type: decimal, default: 0}}
                viewers: [finance]
              countries: {dataSource: shop, query: SELECT country FROM sales ORDER BY country}
            subscriptions:
              daily: {report: sales, owner: ana, schedule: mornings, deliver: {via: mail, to: [bo@example.com, cy@example.com]}}
              filed: {report: sales, owner: bo, deliver: {via: out}}
            """;

    /** Its totals depend on its country, and it takes the viewer's name from an internal parameter. */
    static final String CASCADING_RDL = """
            <Report xmlns="http://schemas.microsoft.com/sqlserver/reporting/2005/01/reportdefinition">
            <DataSources><DataSource Name="Shop"><DataSourceReference>Shop</DataSourceReference></DataSource></DataSources>
            <DataSets><DataSet Name="Totals"><Query><DataSourceName>Shop</DataSourceName>
              <CommandText>SELECT total, CONCAT('about ', ROUND(total)) AS label FROM sales WHERE country = @Country</CommandText>
              <QueryParameters><QueryParameter Name="@Country"><Value>=Parameters!Country.Value</Value></QueryParameter></QueryParameters></Query>
              <Fields><Field Name="total"><DataField>total</DataField></Field><Field Name="label"><DataField>label</DataField></Field></Fields></DataSet></DataSets>
            <ReportParameters>
            <ReportParameter Name="Viewer"><DataType>String</DataType><DefaultValue><Values><Value>=User!UserID</Value></Values></DefaultValue></ReportParameter>
            <ReportParameter Name="Style"><DataType>String</DataType><Prompt>Style</Prompt><Hidden>true</Hidden><DefaultValue><Values><Value>plain</Value></Values></DefaultValue></ReportParameter>
            <ReportParameter Name="Country"><DataType>String</DataType><Prompt>Which country:</Prompt><ValidValues><ParameterValues>
              <ParameterValue><Value>USA</Value><Label>United States</Label></ParameterValue><ParameterValue><Value>France</Value></ParameterValue></ParameterValues></ValidValues></ReportParameter>
            <ReportParameter Name="Totals"><DataType>Float</DataType><Prompt>Totals</Prompt><MultiValue>true</MultiValue><ValidValues>
              <DataSetReference><DataSetName>Totals</DataSetName><ValueField>total</ValueField><LabelField>label</LabelField></DataSetReference></ValidValues></ReportParameter>
            </ReportParameters><Width>3in</Width>
            <Body><Height>20pt</Height><ReportItems><Textbox Name="All"><DataElementOutput>Output</DataElementOutput>
              <Value>=Parameters!Viewer.Value + " " + Parameters!Style.Value + " " + Join(Parameters!Totals.Value, " ")</Value></Textbox></ReportItems></Body></Report>
            """;

    private Staff() {}

    /** With any further keys of {@code console}. */
    static void moveInto(Office office, String... settings) {
        office.configure(
                "console",
                "{zone: UTC, roles: {admin: {users: [root]}, operator: {users: [ops]}}, "
                        + (String.join("", settings).contains("subscribers")
                                ? ""
                                : "subscribers: {channels: [mail], mostSubscriptions: 3, anyRecipient: true}, ")
                        + String.join(", ", settings) + "}");
        office.apply(DEFINITIONS);
    }
}
