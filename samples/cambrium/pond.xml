<!-- Scouts against Adams, with a dim season halfway. Run it with `biotope run pond.xml`.
     `biotope worlds cambrium` lists the parameters. -->
<experiment version="1" world="cambrium" seed="7" ticks="20000"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../schemas/cambrium.xsd">
  <!-- No built-in Adams: every animal comes from a file beside this one. -->
  <set name="founders" value="0"/>
  <add creature="adam.xml" count="3"/>
  <add creature="scout.xml" count="3"/>

  <at tick="10000">
    <set name="sunlight" value="0.06"/>
  </at>
  <at tick="14000">
    <set name="sunlight" value="0.09"/>
  </at>
</experiment>
