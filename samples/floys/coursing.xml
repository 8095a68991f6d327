<!-- Terriers and ordinary floys chase a hare. See in mean-top-speed whose children are left. -->
<experiment version="1" world="floys" ticks="2000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/floys.xsd">
  <set name="founders" value="12"/>
  <add creature="terrier.xml" count="3"/>
  <add creature="hare.xml" energy="200"/>
</experiment>
