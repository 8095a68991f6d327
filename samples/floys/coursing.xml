<!-- Terriers and ordinary floys chase a hare. See in mean-top-speed whose children are left. -->
<experiment version="1" world="floys" ticks="2000">
  <set name="founders" value="12"/>
  <add creature="terrier.xml" count="3"/>
  <add creature="hare.xml" energy="200"/>
</experiment>
