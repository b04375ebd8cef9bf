# Android's build applies these rules by itself, under R8 and under ProGuard.

# A class finds its resources in its own package.
-keeppackagenames io.github.gridgames.**

# These names show: that of an app's own refusal in its JSON, and a record's in messages.
-keepnames class * extends io.github.gridgames.IllegalMove
-keepnames public class !**.internal.**,io.github.gridgames.** extends java.lang.Record

# Unless it is kept, ProGuard drops an interface from the list of those that a sealed one permits.
-keep,allowobfuscation interface io.github.gridgames.** extends io.github.gridgames.**

# These annotations are optional, so an app may lack them.
-dontwarn com.fasterxml.jackson.annotation.**
-dontwarn com.google.errorprone.annotations.**
-dontwarn org.jspecify.annotations.**

# JSON mappers find these by reflection: annotated members, records' components and enum constants.
-keepattributes RuntimeVisibleAnnotations,RuntimeVisibleParameterAnnotations,Record
-keep @interface io.github.gridgames.internal.JsonKey*
-keepclassmembers class io.github.gridgames.** {
  @com.fasterxml.jackson.annotation.Json* *;
  @io.github.gridgames.internal.JsonKey* *;
}
-keepclassmembers public class !**.internal.**,io.github.gridgames.** extends java.lang.Record {
  !static <fields>;
  public <init>(...);
  public *** *();
}
-keepclassmembers public enum io.github.gridgames.** {
  public static <fields>;
  public static **[] values();
}
