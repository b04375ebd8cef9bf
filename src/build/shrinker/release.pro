# What an Android release build sets for every app, less the rules about Android's own classes.
-optimizations !code/simplification/arithmetic,!code/simplification/cast,!field/*,!class/merging/*
-optimizationpasses 5
-allowaccessmodification
-repackageclasses
-keepattributes *Annotation*,Signature,InnerClasses,EnclosingMethod
-keepclassmembers enum * {
  public static **[] values();
  public static ** valueOf(java.lang.String);
}
